<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="127440" b="60" c="4677" d="5" width="1000" height="600" budget="300" format="2" id="d8cdf77f-195d-58f1-b0fa-d2b21ab4b1f2" name="El balcón" hint="Solo hay puntos fijos de un lado. ¿Cómo sostienes un camino que termina en el aire?" hint2="Cada unión nueva queda firme si la sujetas a otras dos que ya lo estén. Avanza triángulo a triángulo." hint3="Tiende dos plataformas y apuntala su unión. Debajo, arma otro triángulo y apoya en él la punta con una barra." idea="En un voladizo, las piezas de arriba se estiran y las de abajo se comprimen.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="235" minlength="40" number="8" price="10" breakforce="1000"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="3" price="70" breakforce="1000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="100" posy="135" radiusposx="115" radiusposy="135" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="810" posy="490" radiusposx="855" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="200" radiusposx="260" radiusposy="200" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="250" posy="350" radiusposx="260" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="90"/>
            <Vertex posx="30" posy="45"/>
            <Vertex posx="62" posy="90"/>
            <Vertex posx="75" posy="153"/>
            <Vertex posx="243" posy="190"/>
            <Vertex posx="254" posy="205"/>
            <Vertex posx="232" posy="250"/>
            <Vertex posx="228" posy="305"/>
            <Vertex posx="254" posy="340"/>
            <Vertex posx="254" posy="365"/>
            <Vertex posx="220" posy="430"/>
            <Vertex posx="245" posy="510"/>
            <Vertex posx="300" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="640" posy="600"/>
            <Vertex posx="675" posy="520"/>
            <Vertex posx="695" posy="435"/>
            <Vertex posx="718" posy="428"/>
            <Vertex posx="760" posy="525"/>
            <Vertex posx="810" posy="535"/>
            <Vertex posx="862" posy="525"/>
            <Vertex posx="922" posy="435"/>
            <Vertex posx="925" posy="340"/>
            <Vertex posx="960" posy="275"/>
            <Vertex posx="1000" posy="330"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="490" posy="200" radiusposx="515" radiusposy="200" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="580" posy="210" radiusposx="605" radiusposy="210" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="385" posy="190" radiusposx="405" radiusposy="190" radius="20" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
