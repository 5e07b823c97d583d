<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="119880" b="60" c="3689" d="4" width="1000" height="600" format="2" id="fcc41ca1-3998-5f03-a382-c20e5078ee7b" name="El puente volador" hint="No hay de dónde colgar el puente. ¿Qué puede sostenerlo en el aire?" hint2="Un cohete puede empujar hacia arriba más de lo que pesa el puente. Una cuerda evita que suba de más." hint3="Tiende una plataforma bajo los aros. Engancha a su extremo la punta de un cohete y una cuerda al punto fijo bajo." idea="El puente queda quieto cuando el empuje hacia arriba equilibra el peso y el tirón de la cuerda.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="320" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="80" number="1" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="8" strength="240" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="110" radiusposx="105" radiusposy="110" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="850" posy="470" radiusposx="905" radiusposy="470" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="350" posy="230" radiusposx="360" radiusposy="230" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="570" posy="520" radiusposx="580" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="135"/>
            <Vertex posx="35" posy="130"/>
            <Vertex posx="73" posy="138"/>
            <Vertex posx="325" posy="216"/>
            <Vertex posx="334" posy="228"/>
            <Vertex posx="290" posy="238"/>
            <Vertex posx="235" posy="275"/>
            <Vertex posx="205" posy="345"/>
            <Vertex posx="225" posy="420"/>
            <Vertex posx="215" posy="500"/>
            <Vertex posx="270" posy="560"/>
            <Vertex posx="290" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="470" posy="600"/>
            <Vertex posx="500" posy="555"/>
            <Vertex posx="535" posy="532"/>
            <Vertex posx="570" posy="526"/>
            <Vertex posx="610" posy="534"/>
            <Vertex posx="640" posy="570"/>
            <Vertex posx="650" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="715" posy="600"/>
            <Vertex posx="725" posy="500"/>
            <Vertex posx="695" posy="395"/>
            <Vertex posx="706" posy="375"/>
            <Vertex posx="724" posy="384"/>
            <Vertex posx="780" posy="520"/>
            <Vertex posx="850" posy="532"/>
            <Vertex posx="906" posy="518"/>
            <Vertex posx="922" posy="400"/>
            <Vertex posx="935" posy="280"/>
            <Vertex posx="962" posy="250"/>
            <Vertex posx="1000" posy="258"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="340" posy="170"/>
            <Vertex posx="690" posy="170"/>
            <Vertex posx="690" posy="540"/>
            <Vertex posx="340" posy="540"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="480" posy="228" radiusposx="510" radiusposy="228" radius="30" maxradius="0" minradius="0"/>
        <Checkpoint posx="610" posy="250" radiusposx="640" radiusposy="250" radius="30" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
