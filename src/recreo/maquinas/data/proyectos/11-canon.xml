<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1400" height="750" budget="7300" heft="60" wind="2500" format="3" id="53728424-ada5-4f0c-b0fa-cb7d9a6c1c29" name="La bajada de los cristales" hint="¿Qué le pasa a la carga si una rampa recta termina de golpe en el suelo plano?" hint2="Haz el camino como un tobogán: empinado al principio y casi plano al final, donde el camión va más rápido." hint3="Sostén el tobogán con triángulos por debajo y apóyalo en una torre de base ancha sobre el peñón, para que el viento no la tumbe." idea="Un golpe es un cambio brusco de velocidad: una curva suave reparte ese cambio en más tiempo." story="El camión de la mina baja cargado de cristales, y casi no tiene frenos. Un golpe seco los hace polvo. El viento ruge en el cañón, y por encima del camino no se puede construir nada: ¡todo va debajo!">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="150" minlength="20" number="70" price="20" breakforce="160000" metreprice="15"/>
    <RopeProperties maxlength="200" minlength="20" number="16" price="15" breakforce="100000" metreprice="12"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="140" minlength="20" number="14" price="60" breakforce="250000" metreprice="70"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="174" posy="100" radiusposx="189" radiusposy="100" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1290" posy="430" radiusposx="1335" radiusposy="430" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="260" posy="160" radiusposx="270" radiusposy="160" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1060" posy="490" radiusposx="1070" radiusposy="490" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="270" posy="330" radiusposx="280" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1050" posy="630" radiusposx="1060" radiusposy="630" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="680" radiusposx="630" radiusposy="680" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="740" posy="680" radiusposx="750" radiusposy="680" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="155"/>
            <Vertex posx="260" posy="155"/>
            <Vertex posx="258" posy="185"/>
            <Vertex posx="240" posy="215"/>
            <Vertex posx="248" posy="250"/>
            <Vertex posx="236" posy="285"/>
            <Vertex posx="258" posy="305"/>
            <Vertex posx="270" posy="330"/>
            <Vertex posx="262" posy="372"/>
            <Vertex posx="284" posy="410"/>
            <Vertex posx="276" posy="468"/>
            <Vertex posx="304" posy="520"/>
            <Vertex posx="298" posy="575"/>
            <Vertex posx="332" posy="628"/>
            <Vertex posx="346" posy="690"/>
            <Vertex posx="400" posy="730"/>
            <Vertex posx="520" posy="738"/>
            <Vertex posx="574" posy="722"/>
            <Vertex posx="596" posy="692"/>
            <Vertex posx="620" posy="680"/>
            <Vertex posx="680" posy="686"/>
            <Vertex posx="740" posy="680"/>
            <Vertex posx="768" posy="700"/>
            <Vertex posx="790" posy="728"/>
            <Vertex posx="900" posy="738"/>
            <Vertex posx="984" posy="724"/>
            <Vertex posx="1018" posy="690"/>
            <Vertex posx="1026" posy="655"/>
            <Vertex posx="1050" posy="630"/>
            <Vertex posx="1070" posy="600"/>
            <Vertex posx="1062" posy="566"/>
            <Vertex posx="1076" posy="532"/>
            <Vertex posx="1062" posy="510"/>
            <Vertex posx="1060" posy="485"/>
            <Vertex posx="1400" posy="485"/>
            <Vertex posx="1400" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="1400" posy="0"/>
            <Vertex posx="1400" posy="470"/>
            <Vertex posx="1060" posy="470"/>
            <Vertex posx="260" posy="140"/>
            <Vertex posx="0" posy="140"/>
        </Zone>
    </ZoneCollection>
    <Vehicle kind="truck" heading="right" mass="6000" force="11000" speed="2.5" wagons="0" maximpact="1.2"/>
</Stage>
