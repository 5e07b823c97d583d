<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="118800" b="60" c="2748" d="3" width="1000" height="600" format="2" id="1a6c8ce7-1e45-5954-8168-16a376a88a13" name="Salto de esquí" hint="¿Hacia dónde debe apuntar el final de la pista para que la pelota vuele sobre el pino?" hint2="La bajada da velocidad. Una curva suave la dirige hacia arriba; un choque brusco la desperdicia." hint3="Desde el punto fijo, arma una V muy abierta con dos plataformas. Sujeta la punta con otro punto fijo, junto al segundo aro." idea="La pelota sale en la dirección de la rampa, y la gravedad curva su vuelo en un arco llamado parábola.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="140" minlength="40" number="5" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="40"/>
    <Ball posx="77" posy="65" radiusposx="92" radiusposy="65" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="780" posy="490" radiusposx="830" radiusposy="490" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="360" radiusposx="280" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="52"/>
            <Vertex posx="40" posy="58"/>
            <Vertex posx="61" posy="70"/>
            <Vertex posx="132" posy="151"/>
            <Vertex posx="262" posy="341"/>
            <Vertex posx="268" posy="362"/>
            <Vertex posx="246" posy="410"/>
            <Vertex posx="250" posy="465"/>
            <Vertex posx="222" posy="520"/>
            <Vertex posx="270" posy="565"/>
            <Vertex posx="380" posy="578"/>
            <Vertex posx="500" posy="562"/>
            <Vertex posx="590" posy="548"/>
            <Vertex posx="640" posy="520"/>
            <Vertex posx="668" posy="476"/>
            <Vertex posx="690" posy="498"/>
            <Vertex posx="718" posy="535"/>
            <Vertex posx="892" posy="535"/>
            <Vertex posx="935" posy="466"/>
            <Vertex posx="932" posy="340"/>
            <Vertex posx="945" posy="255"/>
            <Vertex posx="1000" posy="225"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="600" posy="553"/>
            <Vertex posx="600" posy="523"/>
            <Vertex posx="644" posy="523"/>
            <Vertex posx="612" posy="481"/>
            <Vertex posx="634" posy="481"/>
            <Vertex posx="604" posy="442"/>
            <Vertex posx="622" posy="442"/>
            <Vertex posx="590" posy="400"/>
            <Vertex posx="558" posy="442"/>
            <Vertex posx="576" posy="442"/>
            <Vertex posx="546" posy="481"/>
            <Vertex posx="568" posy="481"/>
            <Vertex posx="536" posy="523"/>
            <Vertex posx="580" posy="523"/>
            <Vertex posx="580" posy="553"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="370" posy="370" radiusposx="405" radiusposy="370" radius="35" maxradius="0" minradius="0"/>
        <Checkpoint posx="530" posy="320" radiusposx="570" radiusposy="320" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
